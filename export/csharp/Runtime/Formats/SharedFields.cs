using System.Collections.Generic;
using System.Linq;

namespace Arkadia
{
    /// <summary>What several formats have in common.</summary>
    internal static class SharedFields
    {
        public const int Million = 1000000;

        /// <summary>Checks a file's format and version, and gives the format.</summary>
        public static string Format(this JsonField root, string described, params string[] formats)
        {
            JsonField format = root.Value is Dictionary<string, object> ? root.Optional("format") : null;
            if (!formats.Contains(format?.Value as string))
            {
                string wanted = string.Join(" or ", formats.Select(JsonWriter.Write));
                throw root.Refusal($"is not {described}: its \"format\" is {format?.Quoted ?? "missing"}, and must be {wanted}");
            }

            root["version"].RequireVersion1("version");
            return format.Text();
        }

        public static void RequireVersion1(this JsonField version, string described)
        {
            if (version.Value as double? > 1)
            {
                throw version.Refusal($"{described} {version.Quoted} is newer than this Arkadia, which reads version 1; update it");
            }

            if (version.Value as double? != 1)
            {
                throw version.MustBe("1");
            }
        }

        public static string Name(this JsonField field) =>
            field.Text(200).Length > 0 ? field.Text() : throw field.Refusal("must not be empty");

        public static string UniqueName(this JsonField field, HashSet<string> taken) =>
            taken.Add(field.Name()) ? field.Text() : throw field.Refusal($"'{field.Text()}' is used twice");

        public static BoardPoint Point(this JsonField field)
        {
            double[] xy = field.Array(Coordinate, 2, 2);
            return new BoardPoint(xy[0], xy[1]);
        }

        public static BoardRect Rect(this JsonField field)
        {
            double[] box = field.Array(Coordinate, 4, 4);
            return new BoardRect(box[0], box[1], box[2], box[3]);
        }

        private static double Coordinate(JsonField field) => field.Number(-Million, Million);
    }
}

using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace Arkadia
{
    /// <summary>What several formats have in common.</summary>
    internal static class SharedFields
    {
        public const int Million = 1000000;

        private static readonly Regex LanguagePattern = new Regex(@"^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}\z");
        private static readonly Regex ColorPattern = new Regex(@"^#[0-9a-f]{6}([0-9a-f]{2})?\z");

        /// <summary>Checks a file's format and version, and gives the format.</summary>
        public static string Format(this JsonField root, string described, params string[] formats)
        {
            JsonField format = root.Value is Dictionary<string, object> ? root.Optional("format") : null;
            if (!formats.Contains(format?.Value as string))
            {
                string wanted = string.Join(" or ", formats.Select(JsonWriter.Write));
                throw root.Refusal($"is not {described}: its \"format\" is {format?.Quoted ?? "missing"}, and must be {wanted}");
            }

            root["version"].RequireVersion1();
            return format.Text();
        }

        public static void RequireVersion1(this JsonField version)
        {
            if (version.Value as double? > 1)
            {
                throw version.Refusal($"version {version.Quoted} is newer than this Arkadia, which reads version 1; update it");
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

        public static BoardRect Rect(this JsonField field) => RectOf(field.Array(Coordinate, 4, 4));

        /// <summary>A rectangle that is only drawn, and so has no limits.</summary>
        public static BoardRect AnyRect(this JsonField field) => RectOf(field.Numbers(4));

        public static string Language(this JsonField field) => field.Text(LanguagePattern, "a language code such as en or pt-BR");

        public static Rgba Color(this JsonField field)
        {
            string digits = field.Text(ColorPattern, "a colour such as #20c0ff") + "ff";
            Func<int, byte> channel = start => Convert.ToByte(digits.Substring(start, 2), 16);
            return new Rgba(channel(1), channel(3), channel(5), channel(7));
        }

        public static string PlainPath(this JsonField field) =>
            IsPlainPath(field.Text()) ? field.Text() : throw field.MustBe("a plain path inside the bundle");

        /// <summary>Whether a path stays inside its folder on every system. Windows drops spaces from the end of a name.</summary>
        public static bool IsPlainPath(string path) =>
            path.IndexOfAny(new[] { '\\', ':', '\0' }) < 0
            && path.Split('/').All(part => part != "" && part != "." && part.TrimEnd(' ') != "..");

        public static PropertySet Properties(this JsonField owner) =>
            owner.Optional("properties")?.Value is Dictionary<string, object> ? new PropertySet(owner["properties"]) : PropertySet.Empty;

        private static BoardRect RectOf(double[] box) => new BoardRect(box[0], box[1], box[2], box[3]);

        private static double Coordinate(JsonField field) => field.Number(-Million, Million);
    }
}

using System;
using System.Linq;

namespace Arkadia
{
    /// <summary>Reads and writes replays.</summary>
    internal static class ReplayFormat
    {
        public static Replay Read(JsonField root)
        {
            root.Format("a replay", "arkadia.replay");
            string level = root["level"].Name();
            root.Optional("note")?.Text();

            // No level has so many traps that further Shields would count.
            int shields = (int)Math.Min(root.Optional("shields")?.Whole(0) ?? 0, int.MaxValue);
            JsonField token = root.Optional("token");
            JsonField strokes = root.RequiredIf(token == null, "strokes");
            if (token != null && strokes != null)
            {
                throw strokes.Refusal("must be left out: a replay has strokes or a token, not both");
            }

            Replay replay = token == null
                ? Replay.OfStrokes(level, strokes.Array(stroke => stroke.Array(ReadPoint), most: Replay.MaxStrokes), shields)
                : Replay.OfToken(level, ReadToken(token));
            replay.File = root.File;
            replay.RecordedOn = root.Optional("recorded_on")?.Text(200);
            JsonField expect = root.Optional("expect");
            if (expect != null)
            {
                VerdictFormat.CheckFigures(expect);
            }

            return replay;
        }

        public static string Write(Replay replay, string recordedOn, Verdict expect)
        {
            var fields = new JsonWriter.Fields { { "format", "arkadia.replay" }, { "version", 1 }, { "level", replay.LevelId } };
            if (recordedOn != null)
            {
                fields.Add("recorded_on", recordedOn);
            }

            if (replay.Token.HasValue)
            {
                fields.Add("token", new[] { replay.Token.Value.X, replay.Token.Value.Y });
            }
            else
            {
                fields.Add("shields", replay.Shields);
                fields.Add("strokes", replay.Strokes.Select(stroke => stroke.Select(Numbers)));
            }

            if (expect != null)
            {
                fields.Add("expect", VerdictFormat.Figures(expect));
            }

            return JsonWriter.Write(fields);
        }

        private static double[] Numbers(PenPoint point) =>
            point.Milliseconds.HasValue ? new[] { point.X, point.Y, point.Milliseconds.Value } : new[] { point.X, point.Y };

        private static PenPoint ReadPoint(JsonField point)
        {
            double[] numbers = point.Array(ReadNumber, 2, 3);
            return new PenPoint(numbers[0], numbers[1], numbers.Length == 3 ? numbers[2] : (double?)null);
        }

        private static BoardPoint ReadToken(JsonField token)
        {
            double[] numbers = token.Array(ReadNumber, 2, 2);
            return new BoardPoint(numbers[0], numbers[1]);
        }

        private static double ReadNumber(JsonField number) => number.Number(-Replay.MaxNumber, Replay.MaxNumber);
    }
}

using System.Linq;

namespace Arkadia
{
    /// <summary>Writes verdicts, and checks those that replays expect.</summary>
    internal static class VerdictFormat
    {
        private static readonly string[] Counts = { "missions", "gains", "cages", "traps", "rewards", "penalties", "goblins" };
        private static readonly string[] Flags = { "skull", "off_board", "deadly" };

        public static JsonWriter.Fields Figures(Verdict verdict)
        {
            var stage = verdict as StageVerdict;
            if (stage != null)
            {
                return new JsonWriter.Fields { { "off_board", stage.OffBoard }, { "deadly", stage.Deadly }, { "total", stage.Total } };
            }

            var level = (LevelVerdict)verdict;
            return new JsonWriter.Fields
            {
                { "drawings", level.Drawings.Select(DrawingFields) },
                { "void", level.Void.HasValue ? Spelling.Voids[level.Void.Value] : null },
                { "missions", level.Missions },
                { "gains", level.Gains },
                { "cages", level.Cages },
                { "traps", level.Traps },
                { "skull", level.Skull },
                { "total", level.Total },
                { "rewards", level.Rewards },
                { "penalties", level.Penalties },
                { "goblins", level.Goblins },
            };
        }

        public static JsonWriter.Fields WithReasons(Explanation explanation)
        {
            JsonWriter.Fields fields = Figures(explanation.Verdict);
            fields.Add("sum", explanation.Sum.Select(SumFields));
            if (explanation.Verdict is LevelVerdict)
            {
                fields.Add("reasons", explanation.Strokes.Select(stroke => stroke.Reasons.Select(ReasonFields)));
            }

            return fields;
        }

        /// <summary>Scoring does not use a replay's expect, but every engine refuses a malformed one.</summary>
        public static void CheckFigures(JsonField figures)
        {
            figures.Map(count => count.Whole(0), Counts);
            figures.Map(flag => flag.Flag(), Flags);
            figures.Optional("total")?.Whole();
            foreach (JsonField drawing in figures.Optional("drawings")?.Array(entry => entry) ?? new JsonField[0])
            {
                drawing.Optional("kind")?.Choice(Spelling.Kinds);
                drawing.Optional("valid")?.Flag();
                drawing.Optional("cut")?.Flag();
            }

            if (figures.Optional("void")?.Value != null)
            {
                figures["void"].Choice(Spelling.Voids);
            }
        }

        private static JsonWriter.Fields DrawingFields(Drawing drawing) =>
            new JsonWriter.Fields { { "kind", Spelling.Kinds[drawing.Kind] }, { "valid", drawing.Valid }, { "cut", drawing.Cut } };

        private static JsonWriter.Fields SumFields(SumLine line) => new JsonWriter.Fields
        {
            { "source", Spelling.Sources[line.Source] }, { "text", line.Text }, { "points", line.Points }, { "items", line.ItemIds },
        };

        private static JsonWriter.Fields ReasonFields(Reason reason)
        {
            var fields = new JsonWriter.Fields { { "code", Spelling.Reasons[reason.Code] }, { "text", reason.Text } };
            if (reason.At.HasValue)
            {
                fields.Add("at", new[] { reason.At.Value.X, reason.At.Value.Y });
            }

            fields.Add("items", reason.ItemIds);
            return fields;
        }
    }
}

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Arkadia
{
    /// <summary>Copies out of a scored screen how its verdict came about.</summary>
    internal sealed class LevelExplainer
    {
        private readonly Screen screen;
        private readonly PreparedLevel level;
        private readonly List<SumLine> sum = new List<SumLine>();
        private readonly List<TouchedItem> touched = new List<TouchedItem>();

        private LevelExplainer(Screen screen)
        {
            this.screen = screen;
            level = screen.Level;
        }

        public static Explanation Explain(Screen screen)
        {
            var explainer = new LevelExplainer(screen);
            explainer.AddMissions();
            explainer.AddLasers();
            explainer.AddTouches();
            return new Explanation
            {
                Verdict = screen.Verdict,
                Strokes = screen.Strokes.ConvertAll(explainer.Describe),
                Touched = explainer.touched,
                Sum = explainer.sum,
            };
        }

        /// <summary>The place of a line in the sum. A skull follows all that it cancels, and the symbols follow it.</summary>
        private static int RankOf(SumSource source) =>
            source == SumSource.Cage ? (int)SumSource.Gain : Math.Min((int)source, (int)SumSource.Reward);

        private ExplainedStroke Describe(Stroke stroke) => new ExplainedStroke
        {
            Ink = stroke.Path.ToArray(),
            Closing = stroke.Kind == DrawingKind.Loop
                ? new[] { stroke.Samples[stroke.OutlineLast], stroke.Samples[stroke.OutlineFirst] }
                : Array.Empty<BoardPoint>(),
            CutOff = stroke.CutOff.ToArray(),
            Mission = stroke.Mission?.Mission,
            Reasons = StrokeReasons.Of(screen, stroke),
        };

        private void AddMissions()
        {
            // An item that several drawings use is listed once, with all that it brought.
            var earned = new List<KeyValuePair<int, long>>();
            foreach (Stroke drawing in screen.Drawings.Where(drawing => drawing.Mission != null))
            {
                int points = drawing.Mission.Mission.Points, paying = drawing.MissionItems.Last();
                string[] ids = level.IdsOf(drawing.MissionItems);
                string deed = MissionReasons.DeedOf(drawing.Mission, ids);
                sum.Add(new SumLine(SumSource.Mission, FormattableString.Invariant($"Stroke {drawing.Index + 1} {deed}"), points, ids));
                earned.AddRange(drawing.MissionItems.Select(item => new KeyValuePair<int, long>(item, item == paying ? points : 0)));
            }

            foreach (IGrouping<int, long> item in earned.GroupBy(pair => pair.Key, pair => pair.Value))
            {
                touched.Add(new TouchedItem(level.Items[item.Key].Id, TouchEffect.Mission, item.Sum()));
            }
        }

        private void AddLasers()
        {
            IEnumerable<Incident> buttons = screen.Strokes.SelectMany(stroke => stroke.Pressed);
            IEnumerable<Incident> zones = screen.Strokes.Where(stroke => stroke.Cut != null).Select(stroke => stroke.Cut.Value);
            foreach (int item in buttons.Concat(zones).Select(incident => incident.Index).Distinct())
            {
                AddTouched(item, 0);
            }
        }

        private void AddTouches()
        {
            Touches touches = screen.Touches;
            var shielded = new HashSet<int>(touches.Traps.Take(touches.Shielded));
            foreach (int item in touches.Items)
            {
                AddTouched(item, AddLineOf(item) + (shielded.Contains(item) ? touches.CostOf(item) : 0));
            }

            foreach (int trap in touches.Traps.Take(touches.Shielded))
            {
                AddLine(SumSource.Shield, $"Shield against {level.Items[trap].Id}", touches.CostOf(trap), level.Items[trap].Id);
            }

            LevelVerdict verdict = screen.Verdict;
            if (verdict.Skull)
            {
                string[] ids = level.IdsOf(touches.Items.Where(item => level.Effects[item] == TouchEffect.Skull));
                long lost = verdict.Missions + verdict.Gains + verdict.Cages - verdict.Traps;
                sum.Add(new SumLine(SumSource.Skull, $"Skull: {string.Join(", ", ids)} makes the total 0", -lost, ids));
            }

            SumLine[] ordered = sum.OrderBy(line => RankOf(line.Source)).ToArray();
            sum.Clear();
            sum.AddRange(ordered);
        }

        /// <summary>Adds the line of a touched item to the sum, if it has one, and returns its points.</summary>
        private long AddLineOf(int item)
        {
            string id = level.Items[item].Id;
            switch (level.Effects[item].Value)
            {
                case TouchEffect.Gain:
                    return AddLine(SumSource.Gain, $"Gain: {id}", level.Points[item], id);
                case TouchEffect.Cage:
                    int opener = screen.Touches.OpenerOf(item);
                    string key = opener < 0 ? null : level.Items[opener].Id;
                    return key == null ? 0 : AddLine(SumSource.Cage, $"Cage: {id}, opened by {key}", level.Points[item], id, key);
                case TouchEffect.Trap:
                    return AddLine(SumSource.Trap, $"Trap: {id}, by {StrokesOn(item)}", -screen.Touches.CostOf(item), id);
                case TouchEffect.Reward:
                    return AddLine(SumSource.Reward, $"Reward: {id}", 0, id);
                case TouchEffect.Penalty:
                    return AddLine(SumSource.Penalty, $"Penalty: {id}", 0, id);
                case TouchEffect.Goblin:
                    return AddLine(SumSource.Goblin, $"Goblin: {id}", 0, id);
                case TouchEffect.Key:
                case TouchEffect.Skull:
                    return 0;
                default:
                    throw PreparedLevel.NoRuleFor(level.Effects[item].Value);
            }
        }

        private string StrokesOn(int item)
        {
            string[] numbers = screen.Drawings
                .Where(drawing => drawing.Touched.BinarySearch(item) >= 0)
                .Select(drawing => (drawing.Index + 1).ToString(CultureInfo.InvariantCulture))
                .ToArray();
            return (numbers.Length == 1 ? "stroke " : "strokes ") + string.Join(", ", numbers);
        }

        private long AddLine(SumSource source, string text, long points, params string[] ids)
        {
            sum.Add(new SumLine(source, text, points, ids));
            return points;
        }

        private void AddTouched(int item, long points) =>
            touched.Add(new TouchedItem(level.Items[item].Id, level.Effects[item].Value, points));
    }
}

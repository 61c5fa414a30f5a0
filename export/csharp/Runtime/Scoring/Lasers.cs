using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>Step 3 of the rules: a line is read from its start, presses buttons, and may be cut.</summary>
    internal sealed class Lasers
    {
        private readonly PreparedLevel level;
        private readonly HashSet<string> pressedColors = new HashSet<string>();
        private readonly HashSet<int> pressedButtons = new HashSet<int>();
        private readonly List<int> met = new List<int>();

        public Lasers(PreparedLevel level)
        {
            this.level = level;
        }

        public void Run(Stroke line)
        {
            int nearest;
            if (!Lengths.AtMost(level.Starts.DistanceTo(line.First, out nearest), level.Starts.DistanceTo(line.Last, out nearest)))
            {
                line.Path.Reverse();
                Paths.Sample(line, level.Radius);
            }

            pressedColors.Clear();
            pressedButtons.Clear();
            for (int k = 0; k < line.Samples.Count && !level.Lasers.IsEmpty; k++)
            {
                FindMet(line.Samples[k], k == 0);
                foreach (int item in met)
                {
                    if (level.Effects[item] == TouchEffect.Button && pressedButtons.Add(item))
                    {
                        pressedColors.Add(level.Items[item].Color);
                        line.Pressed.Add(new Incident(item, line.Samples[k]));
                    }
                }

                foreach (int item in met)
                {
                    if (!pressedColors.Contains(level.Items[item].Color))
                    {
                        line.Cut = new Incident(item, line.Samples[k]);
                        CutBefore(line, k);
                        return;
                    }
                }
            }
        }

        /// <summary>Lists the unpressed buttons and the live zones that the sample touches.</summary>
        private void FindMet(BoardPoint sample, bool isFirst)
        {
            met.Clear();
            for (SegmentTree.Search near = level.Lasers.Near(sample, level.Radius); near.MoveNext();)
            {
                // The sample before was more than r from all of these, so only the first can be inside one.
                Polygon part = level.Lasers[near.Current.Id];
                bool isSpent = level.Effects[part.Owner] == TouchEffect.Button
                    ? pressedButtons.Contains(part.Owner)
                    : pressedColors.Contains(level.Items[part.Owner].Color);
                if (!isSpent && (isFirst ? part.Touches(sample, level.Radius) : part.EdgeReaches(sample, level.Radius)))
                {
                    met.Add(part.Owner);
                }
            }

            if (met.Count > 1)
            {
                met.Sort();
            }
        }

        private void CutBefore(Stroke line, int sample)
        {
            List<BoardPoint> path = line.Path;
            double end = (sample - 1) * level.Radius, passed = 0;
            int kept = 0;
            for (; kept < path.Count - 1 && !Lengths.AtMost(end, passed); kept++)
            {
                passed += Lengths.Between(path[kept], path[kept + 1]);
            }

            if (sample > 0 && !Lengths.AtMost(passed, end))
            {
                path.Insert(kept, line.Samples[sample - 1]);
            }

            for (int i = kept; i < path.Count; i++)
            {
                line.CutOff.Add(path[i]);
            }

            kept = sample > 0 ? kept + 1 : 0;
            path.RemoveRange(kept, path.Count - kept);
            line.Samples.RemoveRange(sample, line.Samples.Count - sample);
            line.Kind = sample > 0 ? DrawingKind.Line : DrawingKind.None;
        }
    }
}

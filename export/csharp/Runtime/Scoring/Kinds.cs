using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>Step 2 of the rules: a path is a dot, a loop or a line.</summary>
    internal static class Kinds
    {
        /// <summary>Samples this few steps apart are neighbours, which neither close a loop nor overlap.</summary>
        public const int Neighbours = 16;

        public static void Classify(PreparedLevel level, Stroke stroke, SegmentTree scratch)
        {
            if (stroke.Path.Count == 0)
            {
                return;
            }

            Box box = Box.Around(stroke.Path);
            if (Lengths.AtMost(Lengths.Max(box.Width, box.Height), 3 * level.Pen))
            {
                stroke.Kind = DrawingKind.Dot;
                stroke.Path.Clear();
                stroke.Path.Add(box.Centre);
                return;
            }

            Paths.Sample(stroke, level.Radius);
            stroke.Kind = Closes(stroke, GapOf(level, stroke), scratch) ? DrawingKind.Loop : DrawingKind.Line;
        }

        private static double GapOf(PreparedLevel level, Stroke stroke) =>
            level.AsksForLoops && !level.Starts.Touches(stroke.First, level.Radius) && !level.Starts.Touches(stroke.Last, level.Radius)
                ? Lengths.Clamp((stroke.Samples.Count - 1) * level.Radius / 10, level.Pen, 8 * level.Pen)
                : level.Pen;

        private static bool Closes(Stroke stroke, double gap, SegmentTree lastQuarter)
        {
            List<BoardPoint> samples = stroke.Samples;
            int n = samples.Count - 1, lastI = n / 4, firstJ = ((3 * n) + 3) / 4;
            lastQuarter.FillWithPoints(samples, firstJ, n);

            // Ties are judged against the least distance of all, so that is found first.
            double least = gap + 1;
            for (int i = 0; i <= lastI; i++)
            {
                if (firstJ - i > Neighbours)
                {
                    least = lastQuarter.DistanceTo(samples[i], least);
                    continue;
                }

                for (int j = i + Neighbours + 1; j <= n; j++)
                {
                    least = Lengths.Min(least, Lengths.Between(samples[i], samples[j]));
                }
            }

            for (int i = 0; i <= lastI && Lengths.AtMost(least, gap); i++)
            {
                BoardPoint sample = samples[i];
                int highest = -1;
                for (SegmentTree.Search near = lastQuarter.Near(new Segment(sample, sample), least); near.MoveNext();)
                {
                    if (near.Current.Id > highest && Lengths.AtMost(near.Current.DistanceTo(sample.X, sample.Y), least))
                    {
                        highest = near.Current.Id;
                    }
                }

                if (highest - i > Neighbours)
                {
                    stroke.OutlineFirst = i;
                    stroke.OutlineLast = highest;
                    return true;
                }
            }

            return false;
        }
    }
}

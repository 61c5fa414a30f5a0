using System;
using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>Step 1 of the rules: points become paths, which are joined and sampled.</summary>
    internal static class Paths
    {
        /// <summary>Gives each stroke its path, and counts the screen's samples.</summary>
        public static long Trace(PreparedLevel level, Replay replay, List<Stroke> strokes)
        {
            long points = 0;
            foreach (Stroke stroke in strokes)
            {
                Clean(level, replay.Points[stroke.Index], stroke);
                points += stroke.Path.Count;
            }

            // Nearly every point of a path adds a sample, so such a screen is refused without the cost of joining it.
            if (points > 2 * Replay.MaxSamples)
            {
                throw new InputException("the screen has too many samples of ink; the limit is 100,000", replay.File);
            }

            foreach (Stroke stroke in strokes)
            {
                Join(level, stroke, strokes);
            }

            long samples = 0;
            foreach (Stroke stroke in strokes)
            {
                samples += stroke.Path.Count > 0 ? StepsAlong(stroke.Path, level.Radius) + 1 : 0;
            }

            if (samples > Replay.MaxSamples)
            {
                throw new InputException(
                    FormattableString.Invariant($"the screen has {samples:N0} samples of ink; the limit is 100,000"), replay.File);
            }

            return samples;
        }

        public static void Sample(Stroke stroke, double radius)
        {
            List<BoardPoint> path = stroke.Path;
            long steps = StepsAlong(path, radius);
            stroke.Samples.Clear();
            double passed = 0;
            for (int i = 1, k = 0; i < path.Count; i++)
            {
                var piece = new Segment(path[i - 1], path[i]);
                double length = piece.Length;
                for (; k < steps && k * radius < passed + length; k++)
                {
                    stroke.Samples.Add(piece.PointAt(((k * radius) - passed) / length));
                }

                passed += length;
            }

            stroke.Samples.Add(stroke.Last);
        }

        private static long StepsAlong(List<BoardPoint> path, double radius)
        {
            double length = 0;
            for (int i = 1; i < path.Count; i++)
            {
                length += Lengths.Between(path[i - 1], path[i]);
            }

            return (long)Math.Ceiling((length - Lengths.Tolerance) / radius);
        }

        private static void Clean(PreparedLevel level, PenPoint[] points, Stroke stroke)
        {
            double width = level.Level.Width, height = level.Level.Height;

            // The product can round to just below a whole number, as 1.001 * 1000 does.
            double deadline = (level.Level.Seconds * 1000) + Lengths.Tolerance;
            BoardPoint kept = default(BoardPoint), last = kept;
            stroke.IsEmpty = points.Length == 0;
            for (int i = 0; i < points.Length; i++)
            {
                if (points[i].Milliseconds > deadline)
                {
                    stroke.IsLate = true;
                    continue;
                }

                last = new BoardPoint(Lengths.Clamp(points[i].X, 0, width), Lengths.Clamp(points[i].Y, 0, height));
                if (stroke.Path.Count == 0 || Lengths.AtMost(level.Radius, Lengths.Between(kept, last)))
                {
                    kept = last;
                    stroke.Path.Add(kept);
                }
            }

            if (stroke.Path.Count > 0)
            {
                stroke.LastInTime = last;
                if (!Lengths.AtMost(Lengths.Between(kept, last), 0))
                {
                    stroke.Path.Add(last);
                }
            }
        }

        private static void Join(PreparedLevel level, Stroke stroke, List<Stroke> strokes)
        {
            if (stroke.Index == 0 || stroke.Path.Count == 0 || level.Ends.Touches(stroke.First, level.Radius))
            {
                return;
            }

            BoardPoint start = stroke.First;
            for (int i = stroke.Index - 1; i >= 0; i--)
            {
                Stroke host = strokes[i];
                if (host.Path.Count == 0)
                {
                    continue;
                }

                double toFirst = Lengths.Between(start, host.First), toLast = Lengths.Between(start, host.Last);
                if (Lengths.AtMost(Lengths.Min(toFirst, toLast), 3 * level.Pen) && Reaches(host.Path, start, level.Pen))
                {
                    if (!Lengths.AtMost(toLast, toFirst))
                    {
                        host.Path.Reverse();
                    }

                    host.Path.AddRange(stroke.Path);
                    stroke.Path.Clear();
                    stroke.Joined = new Incident(i, start);
                    return;
                }
            }
        }

        // The point is near one of the path's ends, so the search works inward from both.
        private static bool Reaches(List<BoardPoint> path, BoardPoint point, double reach)
        {
            for (int low = 0, high = path.Count - 1; low <= high; low++, high--)
            {
                var early = new Segment(path[low], path[Math.Min(low + 1, high)]);
                var late = new Segment(path[Math.Max(high - 1, low)], path[high]);
                if (Lengths.AtMost(Lengths.Min(early.DistanceTo(point.X, point.Y), late.DistanceTo(point.X, point.Y)), reach))
                {
                    return true;
                }
            }

            return false;
        }
    }
}

using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>Step 4 of the rules: ink that runs into itself or into other ink, and long tails.</summary>
    internal static class Faults
    {
        // A search costs far more than a comparison. This may not exceed Kinds.Neighbours.
        private const int SamplesInOneSearch = 12;

        public static void FindOwn(PreparedLevel level, Stroke drawing, SegmentTree scratch)
        {
            if (drawing.Kind == DrawingKind.Line)
            {
                drawing.SelfOverlap = FindSelfOverlap(level, drawing, 0, drawing.Samples.Count - 1, scratch);
            }
            else if (drawing.Kind == DrawingKind.Loop)
            {
                drawing.SelfOverlap = FindSelfOverlap(level, drawing, drawing.OutlineFirst, drawing.OutlineLast, scratch);
                drawing.LongTail = FindLongTail(level, drawing, 0, drawing.OutlineFirst)
                    ?? FindLongTail(level, drawing, drawing.OutlineLast + 1, drawing.Samples.Count);
            }
        }

        public static void FindOverlaps(PreparedLevel level, List<Stroke> drawings)
        {
            // One partner is enough for a drawing, so a heap of them is settled by the first in it.
            foreach (Stroke drawing in drawings)
            {
                if (drawing.Overlaps != null)
                {
                    continue;
                }

                Box bounds = drawing.Ink.Bounds;
                foreach (Stroke other in drawings)
                {
                    bool isNews = drawing.Overlaps == null || other.Overlaps == null;
                    Segment own, theirs;
                    if (isNews && other != drawing && !(drawing.HasOwnFault && other.HasOwnFault)
                        && !other.Ink.Bounds.IsBeyond(ref bounds, 2 * level.Pen)
                        && drawing.Ink.Meets(other.Ink, level.Pen, out own, out theirs))
                    {
                        drawing.Overlaps = drawing.Overlaps ?? other;
                        other.Overlaps = other.Overlaps ?? drawing;
                    }
                }
            }
        }

        // Until the first overlap a sample has only its neighbours near it, so even a scribble is soon done.
        private static BoardPoint? FindSelfOverlap(PreparedLevel level, Stroke drawing, int first, int last, SegmentTree samples)
        {
            int mostApart = drawing.Kind == DrawingKind.Loop ? last - first - Kinds.Neighbours : int.MaxValue;
            samples.FillWithPoints(drawing.Samples, first, last);
            for (int start = first; start + Kinds.Neighbours < last; start += SamplesInOneSearch)
            {
                Box box = Box.Empty;
                for (int i = start; i < start + SamplesInOneSearch; i++)
                {
                    box.Include(drawing.Samples[i].X, drawing.Samples[i].Y);
                }

                for (SegmentTree.Search near = samples.Near(box, level.Pen); near.MoveNext();)
                {
                    int j = near.Current.Id;
                    for (int i = start; i < start + SamplesInOneSearch && j - i > Kinds.Neighbours; i++)
                    {
                        if (j - i <= mostApart && Lengths.AtMost(Lengths.Between(drawing.Samples[i], drawing.Samples[j]), level.Pen))
                        {
                            return drawing.Samples[i];
                        }
                    }
                }
            }

            return null;
        }

        private static BoardPoint? FindLongTail(PreparedLevel level, Stroke loop, int start, int end)
        {
            for (int i = start; i < end; i++)
            {
                if (!loop.Outline.Reaches(loop.Samples[i], 5 * level.Pen))
                {
                    return loop.Samples[i];
                }
            }

            return null;
        }
    }
}

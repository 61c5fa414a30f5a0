using System.Collections.Generic;
using System.Linq;

namespace Arkadia
{
    /// <summary>The shapes of some items or areas, which are known by their index. It never changes.</summary>
    internal sealed class ShapeSet
    {
        private readonly Polygon[] parts;
        private readonly SegmentTree boxes;

        public ShapeSet(IEnumerable<Polygon> parts)
        {
            this.parts = parts.ToArray();
            boxes = new SegmentTree(this.parts.Length, holdsBoxes: true);
            for (int i = 0; i < this.parts.Length; i++)
            {
                Box box = this.parts[i].Bounds;
                boxes.Add(new BoardPoint(box.Left, box.Top), new BoardPoint(box.Right, box.Bottom), i);
            }

            boxes.Build();
        }

        public bool IsEmpty => parts.Length == 0;

        public Polygon this[int index] => parts[index];

        /// <summary>The parts whose boxes are near, each under its index in this set.</summary>
        public SegmentTree.Search Near(BoardPoint point, double reach) => boxes.Near(new Segment(point, point), reach);

        public bool Touches(BoardPoint point, double reach)
        {
            for (SegmentTree.Search near = Near(point, reach); near.MoveNext();)
            {
                if (parts[near.Current.Id].Touches(point, reach))
                {
                    return true;
                }
            }

            return false;
        }

        /// <summary>Fills the list with the owners within reach of the point, in order.</summary>
        public void FindTouched(BoardPoint point, double reach, List<int> owners)
        {
            owners.Clear();
            for (SegmentTree.Search near = Near(point, reach); near.MoveNext();)
            {
                Polygon part = parts[near.Current.Id];
                if (part.Touches(point, reach))
                {
                    owners.Add(part.Owner);
                }
            }

            SortDistinct(owners);
        }

        /// <summary>Fills the list with the owners within reach of the ink, in order.</summary>
        public void FindTouched(SegmentTree ink, BoardPoint onInk, double reach, List<int> owners)
        {
            owners.Clear();
            for (SegmentTree.Search near = boxes.Near(ink.Bounds, reach); near.MoveNext();)
            {
                Polygon part = parts[near.Current.Id];
                if (part.Touches(ink, onInk, reach))
                {
                    owners.Add(part.Owner);
                }
            }

            SortDistinct(owners);
        }

        /// <summary>The distance to the nearest shape, and the first owner that is so near: -1 in an empty set.</summary>
        public double DistanceTo(BoardPoint point, out int owner)
        {
            double best = double.PositiveInfinity;
            owner = -1;
            for (int i = 0; i < parts.Length && best > 0; i++)
            {
                if (parts[i].Bounds.DistanceTo(point.X, point.Y) < best)
                {
                    double distance = parts[i].DistanceTo(point, best);
                    owner = Lengths.AtMost(best, distance) ? owner : parts[i].Owner;
                    best = distance;
                }
            }

            return best;
        }

        private static void SortDistinct(List<int> owners)
        {
            if (owners.Count < 2)
            {
                return;
            }

            owners.Sort();
            int kept = 1;
            for (int i = 1; i < owners.Count; i++)
            {
                if (owners[i] != owners[kept - 1])
                {
                    owners[kept++] = owners[i];
                }
            }

            owners.RemoveRange(kept, owners.Count - kept);
        }
    }
}

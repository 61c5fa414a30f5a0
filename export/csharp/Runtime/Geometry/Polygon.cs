using System.Collections.Generic;
using System.Linq;

namespace Arkadia
{
    /// <summary>One part of an item's or area's shape, prepared for measuring.</summary>
    internal sealed class Polygon
    {
        private readonly SegmentTree edges;

        private Polygon(ShapePart part, int owner)
        {
            Owner = owner;
            edges = new SegmentTree(part.Rings.Sum(ring => ring.Count));
            foreach (IReadOnlyList<BoardPoint> ring in part.Rings)
            {
                for (int i = 0; i < ring.Count; i++)
                {
                    edges.Add(ring[i], ring[(i + 1) % ring.Count]);
                }
            }

            edges.Build();
        }

        /// <summary>The index of the item or area.</summary>
        public int Owner { get; }

        public Box Bounds => edges.Bounds;

        public static Polygon[] PartsOf(IReadOnlyList<ShapePart> shape, int owner) =>
            shape.Select(part => new Polygon(part, owner)).ToArray();

        public bool EdgeReaches(BoardPoint point, double reach) => edges.Reaches(point, reach);

        public bool Touches(BoardPoint point, double reach) => EdgeReaches(point, reach) || edges.Encloses(point);

        /// <summary>Ink that keeps clear of the edge is all inside or all outside, so one point of it decides.</summary>
        public bool Touches(SegmentTree ink, BoardPoint onInk, double reach)
        {
            Segment edge, piece;
            return edges.Meets(ink, reach, out edge, out piece) || edges.Encloses(onInk);
        }

        /// <summary>The distance to the filled shape, or the limit if that is less.</summary>
        public double DistanceTo(BoardPoint point, double limit) => edges.Encloses(point) ? 0 : edges.DistanceTo(point, limit);
    }
}

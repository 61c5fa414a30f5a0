using System.Collections.Generic;
using System.Linq;

namespace Arkadia
{
    /// <summary>One part of an item's or area's shape, prepared for measuring.</summary>
    internal sealed class Polygon
    {
        private readonly SegmentTree edges;
        private readonly SegmentTree[] rings;

        private Polygon(ShapePart part, int owner)
        {
            Owner = owner;
            rings = part.Rings.Select(ring => EdgesOf(new[] { ring })).ToArray();
            edges = rings.Length == 1 ? rings[0] : EdgesOf(part.Rings);
        }

        /// <summary>The index of the item or area.</summary>
        public int Owner { get; }

        public Box Bounds => edges.Bounds;

        public static Polygon[] PartsOf(IReadOnlyList<ShapePart> shape, int owner) =>
            shape.Select(part => new Polygon(part, owner)).ToArray();

        public bool EdgeReaches(BoardPoint point, double reach) => edges.Reaches(point, reach);

        public bool Touches(BoardPoint point, double reach) => EdgeReaches(point, reach) || Contains(point);

        /// <summary>Ink that keeps clear of the edge is all inside or all outside, so one point of it decides.</summary>
        public bool Touches(SegmentTree ink, BoardPoint onInk, double reach)
        {
            Segment edge, piece;
            return edges.Meets(ink, reach, out edge, out piece) || Contains(onInk);
        }

        /// <summary>The distance to the filled shape, or the limit if that is less.</summary>
        public double DistanceTo(BoardPoint point, double limit) => Contains(point) ? 0 : edges.DistanceTo(point, limit);

        private static SegmentTree EdgesOf(IReadOnlyList<IReadOnlyList<BoardPoint>> rings)
        {
            var edges = new SegmentTree(rings.Sum(ring => ring.Count));
            foreach (IReadOnlyList<BoardPoint> ring in rings)
            {
                for (int i = 0; i < ring.Count; i++)
                {
                    edges.Add(ring[i], ring[(i + 1) % ring.Count]);
                }
            }

            edges.Build();
            return edges;
        }

        // Each ring is tested alone, so that two holes that overlap do not cancel each other.
        private bool Contains(BoardPoint point)
        {
            bool inside = rings[0].Encloses(point);
            for (int hole = 1; hole < rings.Length && inside; hole++)
            {
                inside = !rings[hole].Encloses(point);
            }

            return inside;
        }
    }
}

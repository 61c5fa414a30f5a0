using System.Runtime.CompilerServices;

namespace Arkadia
{
    /// <summary>A straight piece from A to B, with a number of its owner's choosing. A point is one of no length.</summary>
    internal struct Segment
    {
        public readonly double Ax, Ay, Bx, By;
        public readonly int Id;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Segment(BoardPoint a, BoardPoint b, int id = 0)
        {
            Ax = a.X;
            Ay = a.Y;
            Bx = b.X;
            By = b.Y;
            Id = id;
        }

        public double Length => Lengths.Of(Bx - Ax, By - Ay);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool IsBeyond(ref Box box, double reach) =>
            (Ax - box.Right > reach && Bx - box.Right > reach) || (box.Left - Ax > reach && box.Left - Bx > reach)
            || (Ay - box.Bottom > reach && By - box.Bottom > reach) || (box.Top - Ay > reach && box.Top - By > reach);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double TwiceMiddle(bool inX) => inX ? Ax + Bx : Ay + By;

        public BoardPoint PointAt(double share) => new BoardPoint(Ax + ((Bx - Ax) * share), Ay + ((By - Ay) * share));

        public double DistanceTo(double x, double y)
        {
            double share = ShareNearest(x, y);
            return Lengths.Of(x - Ax - ((Bx - Ax) * share), y - Ay - ((By - Ay) * share));
        }

        public double DistanceTo(ref Segment other) =>
            Crosses(ref other)
                ? 0
                : Lengths.Min(
                    Lengths.Min(DistanceTo(other.Ax, other.Ay), DistanceTo(other.Bx, other.By)),
                    Lengths.Min(other.DistanceTo(Ax, Ay), other.DistanceTo(Bx, By)));

        /// <summary>A point of this segment that is nearest to the other.</summary>
        public BoardPoint PointNearest(ref Segment other)
        {
            if (Crosses(ref other))
            {
                double side = other.SideOf(Ax, Ay);
                return PointAt(side / (side - other.SideOf(Bx, By)));
            }

            double best = 0;
            foreach (double share in new[] { 1, ShareNearest(other.Ax, other.Ay), ShareNearest(other.Bx, other.By) })
            {
                BoardPoint point = PointAt(share), held = PointAt(best);
                if (other.DistanceTo(point.X, point.Y) < other.DistanceTo(held.X, held.Y))
                {
                    best = share;
                }
            }

            return PointAt(best);
        }

        /// <summary>Whether a ray from the point to the right crosses it, as the even-odd test counts.</summary>
        public bool IsCrossedFrom(double x, double y) => (Ay > y) != (By > y) && x < Ax + ((y - Ay) * (Bx - Ax) / (By - Ay));

        private double ShareNearest(double x, double y)
        {
            double dx = Bx - Ax, dy = By - Ay;
            double along = ((x - Ax) * dx) + ((y - Ay) * dy), whole = (dx * dx) + (dy * dy);
            return along <= 0 ? 0 : along >= whole ? 1 : along / whole;
        }

        private double SideOf(double x, double y) => ((Bx - Ax) * (y - Ay)) - ((By - Ay) * (x - Ax));

        private bool Crosses(ref Segment other)
        {
            if (SideOf(other.Ax, other.Ay) * SideOf(other.Bx, other.By) >= 0 || other.SideOf(Ax, Ay) * other.SideOf(Bx, By) >= 0)
            {
                return false;
            }

            // Rounding can put the ends of two pieces of one straight line on opposite sides, though they lie apart.
            Box box = Box.Empty;
            box.Include(Ax, Ay);
            box.Include(Bx, By);
            return !other.IsBeyond(ref box, 0);
        }
    }
}

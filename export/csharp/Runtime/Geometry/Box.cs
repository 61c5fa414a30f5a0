using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Arkadia
{
    /// <summary>An upright bounding box.</summary>
    internal struct Box
    {
        public double Left, Top, Right, Bottom;

        public static Box Empty => new Box
        {
            Left = double.PositiveInfinity,
            Top = double.PositiveInfinity,
            Right = double.NegativeInfinity,
            Bottom = double.NegativeInfinity,
        };

        public BoardPoint Centre => new BoardPoint((Left + Right) / 2, (Top + Bottom) / 2);

        public double Width => Right - Left;

        public double Height => Bottom - Top;

        public static Box Around(IReadOnlyList<BoardPoint> points)
        {
            Box box = Empty;
            for (int i = 0, count = points.Count; i < count; i++)
            {
                BoardPoint point = points[i];
                box.Include(point.X, point.Y);
            }

            return box;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Include(double x, double y)
        {
            Left = Lengths.Min(Left, x);
            Top = Lengths.Min(Top, y);
            Right = Lengths.Max(Right, x);
            Bottom = Lengths.Max(Bottom, y);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool IsBeyond(ref Box other, double reach) =>
            Left - other.Right > reach || other.Left - Right > reach || Top - other.Bottom > reach || other.Top - Bottom > reach;

        public double DistanceTo(ref Box other) => Lengths.Of(
            Lengths.Max(0, Lengths.Max(Left - other.Right, other.Left - Right)),
            Lengths.Max(0, Lengths.Max(Top - other.Bottom, other.Top - Bottom)));

        public double DistanceTo(double x, double y) =>
            Lengths.Of(Lengths.Max(0, Lengths.Max(Left - x, x - Right)), Lengths.Max(0, Lengths.Max(Top - y, y - Bottom)));
    }
}

using System.Runtime.CompilerServices;

namespace Arkadia
{
    /// <summary>The space between two parallel lines. It bounds slanting segments far more tightly than a box.</summary>
    internal struct Strip
    {
        // Coordinates reach 1e6, so their products with a normal are rounded by more than the rules' tolerance.
        private const double Slack = 1e-8;

        // The default strip has no normal, and keeps nothing out.
        private double normalX, normalY, low, high;

        public Strip(ref Segment along)
        {
            double length = along.Length;
            normalX = length > 0 ? (along.Ay - along.By) / length : 0;
            normalY = length > 0 ? (along.Bx - along.Ax) / length : 0;
            low = high = (normalX * along.Ax) + (normalY * along.Ay);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Include(ref Segment segment)
        {
            double a = Across(segment.Ax, segment.Ay), b = Across(segment.Bx, segment.By);
            low = Lengths.Min(low, Lengths.Min(a, b));
            high = Lengths.Max(high, Lengths.Max(a, b));
        }

        /// <summary>A length that the point's distance is not below.</summary>
        public double LeastDistanceTo(double x, double y) => Lengths.Max(low - Across(x, y), Across(x, y) - high) - Slack;

        public bool IsBeyond(ref Segment segment, double reach)
        {
            double a = Across(segment.Ax, segment.Ay), b = Across(segment.Bx, segment.By);
            reach += Slack;
            return (a - high > reach && b - high > reach) || (low - a > reach && low - b > reach);
        }

        public bool IsBeyond(ref Box box, double reach)
        {
            double least = Across(normalX > 0 ? box.Left : box.Right, normalY > 0 ? box.Top : box.Bottom);
            double most = Across(normalX > 0 ? box.Right : box.Left, normalY > 0 ? box.Bottom : box.Top);
            return least - high > reach + Slack || low - most > reach + Slack;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private double Across(double x, double y) => (normalX * x) + (normalY * y);
    }
}

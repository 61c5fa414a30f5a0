using System;
using System.Runtime.CompilerServices;

namespace Arkadia
{
    /// <summary>Measures and compares lengths as the rules do: two within 1e-9 of each other are equal.</summary>
    internal static class Lengths
    {
        public const double Tolerance = 1e-9;

        public static bool AtMost(double length, double limit) => length <= limit + Tolerance;

        public static double Between(BoardPoint a, BoardPoint b) => Of(a.X - b.X, a.Y - b.Y);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Of(double dx, double dy) => Math.Sqrt((dx * dx) + (dy * dy));

        // Math.Min and Math.Max look for NaN, which makes them calls on Mono. No NaN comes this far.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Min(double a, double b) => a < b ? a : b;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Max(double a, double b) => a > b ? a : b;

        public static double Clamp(double value, double low, double high) => Min(Max(value, low), high);
    }
}

using System;

namespace Arkadia
{
    /// <summary>A place in board units. The origin is the top left corner, and y grows downward.</summary>
    public struct BoardPoint : IEquatable<BoardPoint>
    {
        /// <summary>Makes a point.</summary>
        public BoardPoint(double x, double y)
        {
            X = x;
            Y = y;
        }

        /// <summary>The distance from the left edge.</summary>
        public double X { get; }

        /// <summary>The distance from the top edge.</summary>
        public double Y { get; }

        /// <inheritdoc/>
        public bool Equals(BoardPoint other) => X.Equals(other.X) && Y.Equals(other.Y);

        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is BoardPoint && Equals((BoardPoint)obj);

        /// <inheritdoc/>
        public override int GetHashCode() => unchecked((X.GetHashCode() * 397) ^ Y.GetHashCode());

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"({X}, {Y})");
    }
}

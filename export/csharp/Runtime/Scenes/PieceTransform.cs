namespace Arkadia
{
    /// <summary>An affine map, as in a canvas. It may turn and mirror, but never shears.</summary>
    public struct PieceTransform
    {
        internal PieceTransform(double a, double b, double c, double d, double e, double f)
        {
            A = a;
            B = b;
            C = c;
            D = d;
            E = e;
            F = f;
        }

        /// <summary>How x grows with u.</summary>
        public double A { get; }

        /// <summary>How y grows with u.</summary>
        public double B { get; }

        /// <summary>How x grows with v.</summary>
        public double C { get; }

        /// <summary>How y grows with v.</summary>
        public double D { get; }

        /// <summary>The x of the frame's top left corner.</summary>
        public double E { get; }

        /// <summary>The y of the frame's top left corner.</summary>
        public double F { get; }

        /// <summary>Where the frame's pixel (u, v) lands on the board.</summary>
        public BoardPoint Apply(double u, double v) => new BoardPoint((A * u) + (C * v) + E, (B * u) + (D * v) + F);
    }
}

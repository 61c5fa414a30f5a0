namespace Arkadia
{
    /// <summary>Distances from the edges of a rectangle.</summary>
    public struct Insets
    {
        internal Insets(double horizontal, double vertical)
        {
            Horizontal = horizontal;
            Vertical = vertical;
        }

        /// <summary>At each side.</summary>
        public double Horizontal { get; }

        /// <summary>Above and below.</summary>
        public double Vertical { get; }
    }
}

namespace Arkadia
{
    /// <summary>What became of a stroke.</summary>
    public struct Drawing
    {
        internal Drawing(DrawingKind kind, bool valid, bool cut)
        {
            Kind = kind;
            Valid = valid;
            Cut = cut;
        }

        /// <summary>How it is read.</summary>
        public DrawingKind Kind { get; }

        /// <summary>Whether it can score. It is never true for the kind None.</summary>
        public bool Valid { get; }

        /// <summary>Whether a laser cut it.</summary>
        public bool Cut { get; }
    }
}

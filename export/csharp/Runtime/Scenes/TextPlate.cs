namespace Arkadia
{
    /// <summary>What lies behind a text. It has either a fill or a picture.</summary>
    public sealed class TextPlate
    {
        internal TextPlate()
        {
        }

        /// <summary>How far it reaches beyond the lines.</summary>
        public Insets Padding { get; internal set; }

        /// <summary>Its colour.</summary>
        public Rgba? Fill { get; internal set; }

        /// <summary>The colour of the line round it, if it has one.</summary>
        public Rgba? Edge { get; internal set; }

        /// <summary>The width of that line, which lies inside the plate.</summary>
        public double EdgeWidth { get; internal set; }

        /// <summary>The radius of its corners, but at most half of its height.</summary>
        public double Radius { get; internal set; }

        /// <summary>The path of a picture that is drawn in nine slices, or null.</summary>
        public string Picture { get; internal set; }

        /// <summary>The picture's pixels that keep their shape.</summary>
        public Insets? Ends { get; internal set; }
    }
}

namespace Arkadia
{
    /// <summary>A text's place and style. <see cref="LocalizedText.Captions"/> has it fitted in each language.</summary>
    public sealed class SceneText
    {
        internal SceneText()
        {
        }

        /// <summary>Which text it is: "label", "title" or "brief".</summary>
        public string Name { get; internal set; }

        /// <summary>Its key in a language's strings and captions.</summary>
        public string Key { get; internal set; }

        /// <summary>Its place.</summary>
        public BoardRect Box { get; internal set; }

        /// <summary>Its place if it does not fit the box at its full size.</summary>
        public BoardRect Room { get; internal set; }

        /// <summary>What stays free of text inside its place.</summary>
        public Insets Padding { get; internal set; }

        /// <summary>The font's em, in board units.</summary>
        public double Size { get; internal set; }

        /// <summary>Text that does not fit at this size ends in an ellipsis.</summary>
        public double LeastSize { get; internal set; }

        /// <summary>From one baseline to the next, as a multiple of the size.</summary>
        public double LineHeight { get; internal set; }

        /// <summary>The font's weight, as in CSS.</summary>
        public int Weight { get; internal set; }

        /// <summary>The colour of the letters.</summary>
        public Rgba Color { get; internal set; }

        /// <summary>Whether the plate lies at the left of its place, and not in the middle.</summary>
        public bool AlignLeft { get; internal set; }

        /// <summary>What lies behind it.</summary>
        public TextPlate Plate { get; internal set; }

        /// <summary>How many of the pieces are drawn before it.</summary>
        public int PiecesBeneath { get; internal set; }
    }
}

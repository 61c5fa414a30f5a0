namespace Arkadia
{
    /// <summary>A line of a caption.</summary>
    public sealed class CaptionLine
    {
        internal CaptionLine()
        {
        }

        /// <summary>Its words.</summary>
        public string Text { get; internal set; }

        /// <summary>Its middle.</summary>
        public double X { get; internal set; }

        /// <summary>Its baseline.</summary>
        public double Y { get; internal set; }

        /// <summary>Its width.</summary>
        public double Width { get; internal set; }
    }
}

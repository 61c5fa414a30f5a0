using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>A scene's text as it is fitted in one language. Lengths are in board units.</summary>
    public sealed class Caption
    {
        internal Caption()
        {
        }

        /// <summary>Paths of fonts. Each character comes from the first that has it.</summary>
        public IReadOnlyList<string> Fonts { get; internal set; }

        /// <summary>The font's em.</summary>
        public double Size { get; internal set; }

        /// <summary>Whether its lines run from the right.</summary>
        public bool RightToLeft { get; internal set; }

        /// <summary>From top to bottom.</summary>
        public IReadOnlyList<CaptionLine> Lines { get; internal set; }

        /// <summary>The plate behind it.</summary>
        public BoardRect Plate { get; internal set; }
    }
}

using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>A board that is played by drawing.</summary>
    public sealed class Level : Board
    {
        internal Level()
        {
        }

        /// <summary>The pen's width.</summary>
        public double Pen { get; internal set; }

        /// <summary>The time for drawing.</summary>
        public double Seconds { get; internal set; }

        /// <summary>Whether players study the board, then draw with it hidden.</summary>
        public bool Memory { get; internal set; }

        /// <summary>Everything that has a contour, from bottom to top.</summary>
        public IReadOnlyList<Item> Items { get; internal set; }

        /// <summary>What to draw. Their times add up to 12 at most.</summary>
        public IReadOnlyList<Mission> Missions { get; internal set; }

        /// <summary>What touching a family does. A family is in one at most.</summary>
        public IReadOnlyList<Adventure> Adventures { get; internal set; }
    }
}

using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>A special stage, which is played by flicking a token.</summary>
    public sealed class Stage : Board
    {
        internal Stage()
        {
        }

        /// <summary>Whether the best touched area pays, or all of them.</summary>
        public StageScoring Scoring { get; internal set; }

        /// <summary>Where the token is flicked from.</summary>
        public BoardPoint Start { get; internal set; }

        /// <summary>The token's radius.</summary>
        public double TokenRadius { get; internal set; }

        /// <summary>Where the token may come to rest.</summary>
        public IReadOnlyList<Area> Areas { get; internal set; }
    }
}

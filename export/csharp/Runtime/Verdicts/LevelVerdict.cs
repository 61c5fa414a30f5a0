using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>The score of one replay on a level.</summary>
    public sealed class LevelVerdict : Verdict
    {
        internal LevelVerdict()
        {
        }

        /// <summary>One for each stroke, in order.</summary>
        public IReadOnlyList<Drawing> Drawings { get; internal set; }

        /// <summary>Why the whole screen is invalid, or null.</summary>
        public VoidReason? Void { get; internal set; }

        /// <summary>Points from missions.</summary>
        public long Missions { get; internal set; }

        /// <summary>Points from gains.</summary>
        public long Gains { get; internal set; }

        /// <summary>Points from cages.</summary>
        public long Cages { get; internal set; }

        /// <summary>The loss from traps, after Shields.</summary>
        public long Traps { get; internal set; }

        /// <summary>Whether a skull was touched. It zeroes only the total.</summary>
        public bool Skull { get; internal set; }

        /// <summary>The reward symbols counted.</summary>
        public int Rewards { get; internal set; }

        /// <summary>The penalty symbols counted.</summary>
        public int Penalties { get; internal set; }

        /// <summary>The goblins counted.</summary>
        public int Goblins { get; internal set; }
    }
}

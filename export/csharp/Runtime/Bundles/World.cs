using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>A world of the campaign.</summary>
    public sealed class World
    {
        internal World()
        {
        }

        /// <summary>Stays the same when worlds are reordered.</summary>
        public string Id { get; internal set; }

        /// <summary>Its number in labels. It is 0 for training.</summary>
        public int Number { get; internal set; }

        /// <summary>The key of its name.</summary>
        public string NameKey { get; internal set; }

        /// <summary>Its exported levels, in order.</summary>
        public IReadOnlyList<string> LevelIds { get; internal set; }

        /// <summary>Its boss level, or null.</summary>
        public string BossId { get; internal set; }

        /// <summary>Its custom properties.</summary>
        public PropertySet Properties { get; internal set; }
    }
}

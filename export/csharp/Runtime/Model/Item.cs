using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>Something on a level that ink can touch.</summary>
    public sealed class Item
    {
        internal Item()
        {
        }

        /// <summary>Unique in the level.</summary>
        public string Id { get; internal set; }

        /// <summary>What touching it means.</summary>
        public Role Role { get; internal set; }

        /// <summary>Items that count as the same thing, or null. It counts only for the role Item.</summary>
        public string Family { get; internal set; }

        /// <summary>Pairs buttons with zones, and keys with cages. It may be null.</summary>
        public string Color { get; internal set; }

        /// <summary>What a cage pays.</summary>
        public int Points { get; internal set; }

        /// <summary>Where a cage shows its points.</summary>
        public BoardRect? Badge { get; internal set; }

        /// <summary>The filled contour.</summary>
        public IReadOnlyList<ShapePart> Shape { get; internal set; }

        /// <summary>Its custom properties.</summary>
        public PropertySet Properties { get; internal set; } = PropertySet.Empty;
    }
}

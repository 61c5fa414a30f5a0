using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>A part of a special stage that has points, or is deadly.</summary>
    public sealed class Area
    {
        internal Area()
        {
        }

        /// <summary>Unique in the stage.</summary>
        public string Id { get; internal set; }

        /// <summary>What it pays. It may be negative.</summary>
        public int Points { get; internal set; }

        /// <summary>Whether touching it makes the total 0.</summary>
        public bool Deadly { get; internal set; }

        /// <summary>Where it shows its points.</summary>
        public BoardRect? Badge { get; internal set; }

        /// <summary>The filled contour.</summary>
        public IReadOnlyList<ShapePart> Shape { get; internal set; }

        /// <summary>Its custom properties.</summary>
        public PropertySet Properties { get; internal set; } = PropertySet.Empty;
    }
}

using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>A <see cref="Level"/> or a <see cref="Stage"/>. It never changes once it has been read.</summary>
    public abstract class Board
    {
        internal Board()
        {
        }

        /// <summary>Stays the same when boards are reordered.</summary>
        public string Id { get; internal set; }

        /// <summary>The width in board units, usually 1000.</summary>
        public double Width { get; internal set; }

        /// <summary>The height in board units, usually 1000.</summary>
        public double Height { get; internal set; }

        /// <summary>Where the board shows its fixed boxes, by names such as "title".</summary>
        public IReadOnlyDictionary<string, BoardRect> Layout { get; internal set; }

        /// <summary>The keys of the board's sentences, by the names "label", "title", "brief" and "hint".</summary>
        public IReadOnlyDictionary<string, string> TextKeys { get; internal set; }

        /// <summary>Its custom properties.</summary>
        public PropertySet Properties { get; internal set; } = PropertySet.Empty;

        /// <summary>The custom properties of each piece of scenery that has any, by its id.</summary>
        public IReadOnlyDictionary<string, PropertySet> SceneryProperties { get; internal set; }
    }
}

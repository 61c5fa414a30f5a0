using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>What a board looks like, in pieces. It is the same for all languages.</summary>
    public sealed class BoardScene
    {
        internal BoardScene()
        {
        }

        /// <summary>The id of its level or stage.</summary>
        public string Id { get; internal set; }

        /// <summary>The board. What reaches beyond it is cut off.</summary>
        public BoardRect? Bounds { get; internal set; }

        /// <summary>From bottom to top.</summary>
        public IReadOnlyList<ScenePiece> Pieces { get; internal set; }

        /// <summary>The label, title and brief, which the game sets itself.</summary>
        public IReadOnlyList<SceneText> Texts { get; internal set; }

        /// <summary>What hides a memory level until it is studied.</summary>
        public IReadOnlyList<ScenePiece> Cover { get; internal set; }
    }
}

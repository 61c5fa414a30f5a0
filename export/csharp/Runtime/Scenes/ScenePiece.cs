namespace Arkadia
{
    /// <summary>A part of a picture, and its place on the board.</summary>
    public sealed class ScenePiece
    {
        internal ScenePiece()
        {
        }

        /// <summary>The picture's path.</summary>
        public string Picture { get; internal set; }

        /// <summary>The part to draw. It is in the picture's pixels, from the top left corner.</summary>
        public BoardRect Frame { get; internal set; }

        /// <summary>Takes the frame's pixels to the board.</summary>
        public PieceTransform Transform { get; internal set; }

        /// <summary>What it shows, such as "background" or "item", or null. Later exports may add words.</summary>
        public string Part { get; internal set; }

        /// <summary>The item or area that it shows, or whose badge it is, or null.</summary>
        public string ItemId { get; internal set; }

        /// <summary>The scenery that it shows, or null.</summary>
        public string SceneryId { get; internal set; }

        /// <summary>The mission whose box it is, or null.</summary>
        public string MissionId { get; internal set; }

        /// <summary>The adventure whose box it is, or null.</summary>
        public string AdventureId { get; internal set; }
    }
}

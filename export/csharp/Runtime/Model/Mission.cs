namespace Arkadia
{
    /// <summary>Something to draw, and what it pays.</summary>
    public sealed class Mission
    {
        internal Mission()
        {
        }

        /// <summary>Unique among the level's missions, or null.</summary>
        public string Id { get; internal set; }

        /// <summary>What to draw.</summary>
        public MissionType Type { get; internal set; }

        /// <summary>The family that a link or move starts at.</summary>
        public string From { get; internal set; }

        /// <summary>The family that a link ends at.</summary>
        public string To { get; internal set; }

        /// <summary>The family to ring or mark.</summary>
        public string Target { get; internal set; }

        /// <summary>How often it pays.</summary>
        public int Times { get; internal set; }

        /// <summary>What each success pays.</summary>
        public int Points { get; internal set; }

        /// <summary>Where the board shows it.</summary>
        public BoardRect? Box { get; internal set; }

        /// <summary>The key of its sentence, or null.</summary>
        public string TextKey { get; internal set; }
    }
}

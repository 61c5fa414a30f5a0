namespace Arkadia
{
    /// <summary>What touching a family does.</summary>
    public sealed class Adventure
    {
        internal Adventure()
        {
        }

        /// <summary>Unique among the level's adventures, or null.</summary>
        public string Id { get; internal set; }

        /// <summary>The family that it is about.</summary>
        public string Family { get; internal set; }

        /// <summary>What touching a member does.</summary>
        public AdventureEffect Effect { get; internal set; }

        /// <summary>What a gain pays or a trap costs. It is 0 for a skull.</summary>
        public int Points { get; internal set; }

        /// <summary>Where the board shows it.</summary>
        public BoardRect? Box { get; internal set; }

        /// <summary>The key of its sentence, or null.</summary>
        public string TextKey { get; internal set; }
    }
}

namespace Arkadia
{
    /// <summary>What touching an item means.</summary>
    public enum Role
    {
        /// <summary>It does what its family's missions and adventure say.</summary>
        Item,

        /// <summary>A symbol that is counted when valid ink touches it.</summary>
        Reward,

        /// <summary>A symbol that is counted when any ink touches it.</summary>
        Penalty,

        /// <summary>A goblin, counted when valid ink touches it.</summary>
        Goblin,

        /// <summary>It opens the cages of its colour.</summary>
        Key,

        /// <summary>It pays if one line touches it and a key.</summary>
        Cage,

        /// <summary>It turns off the zones of its colour, for the line that pressed it.</summary>
        Button,

        /// <summary>A laser, which cuts lines.</summary>
        Zone,
    }
}

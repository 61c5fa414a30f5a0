namespace Arkadia
{
    /// <summary>What touching a member of a family does.</summary>
    public enum AdventureEffect
    {
        /// <summary>It pays once for each item.</summary>
        Gain,

        /// <summary>It costs points for each pair of an item and a drawing.</summary>
        Trap,

        /// <summary>It makes the total 0.</summary>
        Skull,
    }
}

namespace Arkadia
{
    /// <summary>Where a line of the itemised sum comes from.</summary>
    public enum SumSource
    {
        /// <summary>A fulfilled mission.</summary>
        Mission,

        /// <summary>A gain.</summary>
        Gain,

        /// <summary>An opened cage.</summary>
        Cage,

        /// <summary>A trap, before Shields.</summary>
        Trap,

        /// <summary>A Shield, which gives back one trap's cost.</summary>
        Shield,

        /// <summary>A skull or a deadly area, which takes the total to 0.</summary>
        Skull,

        /// <summary>An area of a special stage.</summary>
        Area,

        /// <summary>A reward symbol, which has no points.</summary>
        Reward,

        /// <summary>A penalty symbol, which has no points.</summary>
        Penalty,

        /// <summary>A goblin, which has no points.</summary>
        Goblin,
    }
}

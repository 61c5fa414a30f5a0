namespace Arkadia
{
    /// <summary>The part that an item or area took in a verdict.</summary>
    public enum TouchEffect
    {
        /// <summary>A fulfilled mission used it.</summary>
        Mission,

        /// <summary>It is a gain.</summary>
        Gain,

        /// <summary>It is a trap.</summary>
        Trap,

        /// <summary>It is a skull.</summary>
        Skull,

        /// <summary>It is a cage. Its points are 0 if it stayed locked.</summary>
        Cage,

        /// <summary>It is a key.</summary>
        Key,

        /// <summary>It is a button that was pressed.</summary>
        Button,

        /// <summary>It is a zone that cut a line.</summary>
        Zone,

        /// <summary>It is a reward symbol.</summary>
        Reward,

        /// <summary>It is a penalty symbol.</summary>
        Penalty,

        /// <summary>It is a goblin.</summary>
        Goblin,

        /// <summary>It is an area with points.</summary>
        Area,

        /// <summary>It is a deadly area.</summary>
        Deadly,
    }
}

namespace Arkadia
{
    /// <summary>The items of a family that a mission names.</summary>
    internal sealed class Family
    {
        public Family(string name, int[] members, ShapeSet shapes)
        {
            Name = name;
            Members = members;
            Shapes = shapes;
        }

        public string Name { get; }

        /// <summary>Their indices in the level, in order.</summary>
        public int[] Members { get; }

        public ShapeSet Shapes { get; }
    }
}

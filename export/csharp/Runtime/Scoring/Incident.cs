namespace Arkadia
{
    /// <summary>Where a stroke met an item or another stroke, and the index of that.</summary>
    internal struct Incident
    {
        public Incident(int index, BoardPoint at)
        {
            Index = index;
            At = at;
        }

        public int Index { get; }

        public BoardPoint At { get; }
    }
}

namespace Arkadia
{
    /// <summary>An item or area that took part in a verdict.</summary>
    public sealed class TouchedItem
    {
        internal TouchedItem(string id, TouchEffect effect, long points)
        {
            Id = id;
            Effect = effect;
            Points = points;
        }

        /// <summary>The id of the item or area.</summary>
        public string Id { get; }

        /// <summary>The part that it took.</summary>
        public TouchEffect Effect { get; }

        /// <summary>What it adds, after Shields and before a skull. A link's points go to its "to" item.</summary>
        public long Points { get; }
    }
}

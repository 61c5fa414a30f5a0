namespace Arkadia
{
    /// <summary>What a mission asks the player to draw.</summary>
    public enum MissionType
    {
        /// <summary>A line between two items.</summary>
        Link,

        /// <summary>A line from an item.</summary>
        Move,

        /// <summary>A loop round an item.</summary>
        Ring,

        /// <summary>A dot on an item.</summary>
        Mark,
    }
}

namespace Arkadia
{
    /// <summary>Why a whole screen is invalid.</summary>
    public enum VoidReason
    {
        /// <summary>It has a kind of drawing that no mission asks for.</summary>
        WrongKind,

        /// <summary>It has more drawings of a kind than the missions ask for.</summary>
        TooMany,
    }
}

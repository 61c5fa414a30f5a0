namespace Arkadia
{
    /// <summary>How a stroke is read.</summary>
    public enum DrawingKind
    {
        /// <summary>It takes no part of its own: it is empty, joined to another, or cut at its first point.</summary>
        None,

        /// <summary>An open stroke.</summary>
        Line,

        /// <summary>A stroke that closes, or nearly does.</summary>
        Loop,

        /// <summary>A stroke no larger than three pen widths.</summary>
        Dot,
    }
}

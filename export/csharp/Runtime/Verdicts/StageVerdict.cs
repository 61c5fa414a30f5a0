namespace Arkadia
{
    /// <summary>The score of one replay on a special stage.</summary>
    public sealed class StageVerdict : Verdict
    {
        internal StageVerdict()
        {
        }

        /// <summary>Whether the token left the board.</summary>
        public bool OffBoard { get; internal set; }

        /// <summary>Whether the token touches a deadly area. It is false off the board.</summary>
        public bool Deadly { get; internal set; }
    }
}

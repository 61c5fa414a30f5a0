namespace Arkadia
{
    /// <summary>A kind of token.</summary>
    public sealed class TokenKind
    {
        internal TokenKind()
        {
        }

        /// <summary>As a match's file names it, such as "super-speed".</summary>
        public string Id { get; internal set; }

        /// <summary>How many of it the pile has.</summary>
        public int Count { get; internal set; }

        /// <summary>The key of its name.</summary>
        public string NameKey { get; internal set; }

        /// <summary>The key of its rule.</summary>
        public string RuleKey { get; internal set; }

        /// <summary>The path of its face, or null if it was not exported.</summary>
        public string Picture { get; internal set; }
    }
}

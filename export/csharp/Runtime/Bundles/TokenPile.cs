using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>A pile of tokens.</summary>
    public sealed class TokenPile
    {
        internal TokenPile()
        {
        }

        /// <summary>Each kind of token in it.</summary>
        public IReadOnlyList<TokenKind> Tokens { get; internal set; }

        /// <summary>The path of the picture on every token's back, or null if it was not exported.</summary>
        public string Back { get; internal set; }
    }
}

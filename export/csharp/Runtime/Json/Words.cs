using System;
using System.Linq;

namespace Arkadia
{
    /// <summary>How files spell the values of an enum. A table needs no reflection, which IL2CPP may strip.</summary>
    internal sealed class Words<T>
    {
        private readonly Func<int, T> valueAt;
        private readonly string[] words;

        /// <summary>Takes a cast from int, and the words in the enum's order.</summary>
        public Words(Func<int, T> valueAt, params string[] words)
        {
            this.valueAt = valueAt;
            this.words = words;
        }

        public string this[T value] => words.Where((_, i) => valueAt(i).Equals(value)).First();

        public bool TryRead(string word, out T value)
        {
            int index = Array.IndexOf(words, word);
            value = index < 0 ? default(T) : valueAt(index);
            return index >= 0;
        }

        public override string ToString() => "one of " + string.Join(", ", words);
    }
}

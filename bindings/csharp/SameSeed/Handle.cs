using System;
using System.Text;

namespace SameSeed
{
    /// <summary>
    /// A handle is plain data with no pointers, so it lives in a managed array and is pinned for each
    /// call. That leaves nothing to dispose of.
    /// </summary>
    internal static unsafe class Handle
    {
        /// <summary>Stack room for a result, in bytes.</summary>
        private const int ShortResult = 512;

        /// <summary>A native function that gives a list through <c>capacity</c> and <c>needed</c>.</summary>
        public delegate int Writer<T>(ulong* handle, T* output, nuint capacity, nuint* needed) where T : unmanaged;

        public delegate nuint Size(ulong* handle);

        public delegate void Free(ulong* handle);

        /// <summary>Moves a handle that the core has just made into managed memory.</summary>
        public static ulong[] Adopt(ulong* handle, Size size, Free free)
        {
            try
            {
                Platform.Require();
                return Copy(new ReadOnlySpan<ulong>(handle, checked((int)(size(handle) / sizeof(ulong)))));
            }
            finally
            {
                free(handle);
            }
        }

        /// <summary>Moves a list that the core has just made into an array, where each result takes so many places.</summary>
        public static T[] Take<T>(Native.sameseed_list* list, uint places = 1) where T : unmanaged
        {
            try
            {
                return Copy(new ReadOnlySpan<T>(list->items, Argument.ArrayLength(list->len * places)));
            }
            finally
            {
                Native.sameseed_list_free(list);
            }
        }

        /// <summary>A new array of the items. A large one is not cleared first.</summary>
        public static T[] Copy<T>(ReadOnlySpan<T> items) where T : unmanaged
        {
#if NET8_0_OR_GREATER
            T[] copy = GC.AllocateUninitializedArray<T>(items.Length);
            items.CopyTo(copy);
            return copy;
#else
            return items.ToArray();
#endif
        }

        public static string ReadText(ulong* handle, Writer<byte> write) =>
            Encoding.UTF8.GetString(Read(handle, write, stackalloc byte[ShortResult])[..^1]);

        public static T[] Read<T>(ulong* handle, Writer<T> write) where T : unmanaged =>
            Read(handle, write, stackalloc T[ShortResult / sizeof(T)]).ToArray();

        /// <summary>The items, in the room if they fit. If not, it asks again, so one turn must cover both calls.</summary>
        private static Span<T> Read<T>(ulong* handle, Writer<T> write, Span<T> room) where T : unmanaged
        {
            nuint needed;
            fixed (T* output = room)
            {
                int status = write(handle, output, (nuint)room.Length, &needed);
                if (status != Native.SAMESEED_BUFFER_TOO_SMALL)
                {
                    Status.Check(status);
                    return room[..(int)needed];
                }
            }
            return Read(handle, write, new T[needed]);
        }
    }
}

/** Something that the API sends with an English `message`, before that is made from its code and fields. */
export type Unworded<Of> = Of extends unknown ? Omit<Of, "message"> : never

"""One module for each family of arrays. Nothing outside it reads those arrays or uses that library's
private names, and each private name has a public fallback.

No framework is imported here: an array can only be theirs if the user has imported them.
"""

; A wave that ends has waited for its copy, and no longer counts.
; targets: gfx942
; waves: 2

    unless_wave 1, read
    global_load_lds_dword v2, s[4:5]
    s_endpgm
read:
    s_barrier
    ds_read_b32 v3, v2

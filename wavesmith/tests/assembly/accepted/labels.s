# 1 "a line marker, as the C preprocessor leaves it"
.amdgcn_target "amdgcn-amd-amdhsa--gfx1030"
.text
first: second: s_nop 1 // two labels
1:  s_cbranch_scc0 1f
    s_branch 1b
1:  s_branch "odd name"
    s_mov_b32 s0, /* a comment
                     over two lines */ .Lend - first
    s_mov_b32 s1, defined_later - 1
    s_getpc_b64 s[0:1]
.Lafter:
    s_add_u32 s0, s0, (first - .Lafter) & 0xffffffff
    s_addc_u32 s1, s1, (first - .Lafter) >> 32
    s_mov_b32 s2, second
    .p2align 7
"odd name":
    s_endpgm
.Lend:
defined_later = 0x12345

; bytes .text 010080bf 010084bf feff82bf 1c0082bf ff0380be 84000000 ff0381be 44230100 001f80be 00ff0080 dcffffff
; bytes .text 01ff0182 ffffffff ff0382be c8ffffff 000080bf 000080bf 000080bf 000080bf 000080bf 000080bf 000080bf
; bytes .text 000080bf 000080bf 000080bf 000080bf 000080bf 000080bf 000080bf 000080bf 000080bf 000080bf 000081bf

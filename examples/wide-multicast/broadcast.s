; broadcast(table, out): both workgroups of a cluster copy the same 256 words to their own part of `out`.

	.amdgcn_target "amdgcn-amd-amdhsa--gfx1250"

	.text
	.globl broadcast
	.p2align 8
	.type broadcast,@function
broadcast:
	s_load_b128 s[4:7], s[0:1], 0x0        ; s[4:5] = table, s[6:7] = out
	s_and_b32 s2, ttmp6, 15                ; the workgroup's number in its cluster
	v_lshlrev_b32 v0, 5, v0                ; 32 bytes a lane
	v_lshl_add_u32 v1, s2, 10, v0          ; 1024 bytes a workgroup
	s_mov_b32 m0, 0b11
	s_wait_kmcnt 0
	cluster_load_b256 v[2:9], v0, s[4:5]
	s_wait_loadcnt 0
	global_store_b128 v1, v[2:5], s[6:7]
	global_store_b128 v1, v[6:9], s[6:7] offset:16
	s_endpgm

	.rodata
	.p2align 6
	.amdhsa_kernel broadcast
		.amdhsa_kernarg_size 16
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_next_free_vgpr 10
		.amdhsa_next_free_sgpr 8
		.amdhsa_wavefront_size32 1
	.end_amdhsa_kernel
